//! Long lists of numbers, stored without the zeros at their ends, and read with no copy.

use core::fmt;
use serde::de::{DeserializeOwned, DeserializeSeed, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes the columns that an iterator gives.
pub struct Columns<I>(pub I);

/// Reads into the columns that an iterator gives, which are all zeros.
pub struct Filling<I>(pub I);

/// One column that is read by itself.
pub struct Column<X, const N: usize>(pub [X; N]);

/// A fixed number of them.
pub struct Table<X, const N: usize, const K: usize>(pub [[X; N]; K]);

struct Slots<'a, X>(&'a mut [X]);

impl<'a, X: Serialize + Default + PartialEq + 'a, I: Iterator<Item = &'a [X]> + Clone> Serialize
    for Columns<I>
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone().map(|column| {
            let last = column.iter().rposition(|item| *item != X::default());
            &column[..last.map_or(0, |last| last + 1)]
        }))
    }
}

impl<'de, 'a, X: DeserializeOwned + 'a, I: Iterator<Item = &'a mut [X]>> DeserializeSeed<'de>
    for Filling<I>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, 'a, X: DeserializeOwned + 'a, I: Iterator<Item = &'a mut [X]>> Visitor<'de>
    for Filling<I>
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of columns")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut columns: A) -> Result<(), A::Error> {
        for (index, column) in self.0.enumerate() {
            let read = columns.next_element_seed(Slots(column))?;
            read.ok_or_else(|| A::Error::invalid_length(index, &"every column"))?;
        }
        match columns.next_element_seed(Slots::<X>(&mut []))? {
            Some(()) => Err(A::Error::custom("there are too many columns")),
            None => Ok(()),
        }
    }
}

impl<'de, X: DeserializeOwned + Default + Copy, const N: usize> Deserialize<'de> for Column<X, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut column = [X::default(); N];
        Slots(&mut column).deserialize(deserializer)?;
        Ok(Self(column))
    }
}

impl<'de, X: DeserializeOwned + Default + Copy, const N: usize, const K: usize> Deserialize<'de>
    for Table<X, N, K>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self([[X::default(); N]; K]);
        deserializer
            .deserialize_tuple(K, Filling(table.0.iter_mut().map(|column| &mut column[..])))?;
        Ok(table)
    }
}

impl<'de, X: DeserializeOwned> DeserializeSeed<'de> for Slots<'_, X> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, X: DeserializeOwned> Visitor<'de> for Slots<'_, X> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {}", self.0.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mut count = 0;
        while let Some(item) = items.next_element()? {
            if count == self.0.len() {
                return Err(A::Error::invalid_length(count + 1, &self));
            }
            (self.0[count], count) = (item, count + 1);
        }
        Ok(())
    }
}
