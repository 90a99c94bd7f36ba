//! What trueshot-c's source declares.

use heck::ToSnakeCase;
use std::path::{Path, PathBuf};
use syn::{
    Attribute, Expr, FnArg, GenericArgument, Item, Lit, Meta, Pat, PathArguments, ReturnType,
};

#[derive(Default)]
pub struct Api {
    pub enums: Vec<Named>,
    /// Each comes after those that it holds.
    pub structs: Vec<Named>,
    pub functions: Vec<Named>,
}

/// An enum and its variants, a struct and its fields, or a function and its parameters. Or one of
/// those parts.
#[derive(Default)]
pub struct Named {
    pub name: String,
    pub doc: String,
    pub kind: Type,
    pub parts: Vec<Named>,
}

/// `Items<Choice<Status>>` has the pointer `Items` and the name `Status`.
#[derive(Default)]
pub struct Type {
    pub pointer: Option<String>,
    pub name: String,
    /// How many there are of `Bytes` or `Plain`.
    pub size: usize,
    /// 1 for `Seconds`, and one less for each `PerSecond`.
    pub time_power: i32,
}

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder)
        .expect("the folder exists")
        .flatten()
        .map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = entries
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| path.extension().is_none_or(|it| it != "bin"))
        .collect();
    paths.sort();
    paths
}

impl Api {
    /// Leaves out these files and folders of it.
    pub fn read(folder: &Path, skipped: &[&str]) -> Self {
        let mut api = Self::default();
        for path in sources(folder).iter().filter(|path| {
            !skipped
                .iter()
                .any(|name| path.starts_with(folder.join(name)))
        }) {
            let file = syn::parse_file(&std::fs::read_to_string(path).expect("it is text"))
                .expect("it is Rust");
            file.items.iter().for_each(|item| api.add(item));
        }
        api.structs
            .sort_by_key(|item| (!item.name.starts_with("Vec"), item.name != "Ray"));
        api
    }

    pub fn is_enum(&self, name: &str) -> bool {
        self.enums.iter().any(|item| item.name == name)
    }

    fn add(&mut self, item: &Item) {
        match item {
            Item::Enum(it) if has_repr(&it.attrs, "u32") => {
                let parts = it
                    .variants
                    .iter()
                    .map(|variant| named(&variant.ident, &variant.attrs, None))
                    .collect();
                self.enums.push(Named {
                    parts,
                    ..named(&it.ident, &it.attrs, None)
                });
            }
            Item::Struct(it)
                if has_repr(&it.attrs, "C")
                    && matches!(it.vis, syn::Visibility::Public(_))
                    && it.generics.params.is_empty() =>
            {
                let part = |field: &syn::Field| {
                    Some(named(field.ident.as_ref()?, &field.attrs, Some(&field.ty)))
                };
                self.structs.push(Named {
                    parts: it.fields.iter().filter_map(part).collect(),
                    ..named(&it.ident, &it.attrs, None)
                });
            }
            Item::Fn(it)
                if it.sig.abi.is_some() && matches!(it.vis, syn::Visibility::Public(_)) =>
            {
                let part = |input: &FnArg| match input {
                    FnArg::Typed(syn::PatType { pat, ty, .. }) => match &**pat {
                        Pat::Ident(pattern) => Some(named(&pattern.ident, &[], Some(ty))),
                        _ => None,
                    },
                    FnArg::Receiver(_) => None,
                };
                let output = if let ReturnType::Type(_, kind) = &it.sig.output {
                    Some(&**kind)
                } else {
                    None
                };
                let parts = it.sig.inputs.iter().filter_map(part).collect();
                self.functions.push(Named {
                    parts,
                    ..named(&it.sig.ident, &it.attrs, output)
                });
            }
            _ => {}
        }
    }
}

impl Named {
    pub fn is_options(&self) -> bool {
        self.parts[0].name == "mark"
    }

    /// The function that makes one with its defaults.
    pub fn default_function(&self) -> String {
        format!("trueshot_default_{}", self.name.to_snake_case())
    }

    /// A learner's version comes after its bytes.
    pub fn state_size(&self) -> usize {
        self.parts[0].kind.size + 4 * (self.parts.len() - 1)
    }

    pub fn is_state(&self) -> bool {
        self.parts[0].name == "bytes"
    }
}

fn has_repr(attributes: &[Attribute], wanted: &str) -> bool {
    let is_wanted = |attribute: &Attribute| {
        attribute
            .parse_args::<syn::Ident>()
            .is_ok_and(|repr| repr == wanted)
    };
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident("repr") && is_wanted(attribute))
}

fn named(name: &syn::Ident, attributes: &[Attribute], kind: Option<&syn::Type>) -> Named {
    let line = |attribute: &Attribute| match &attribute.meta {
        Meta::NameValue(syn::MetaNameValue {
            value:
                Expr::Lit(syn::ExprLit {
                    lit: Lit::Str(text),
                    ..
                }),
            ..
        }) => Some(text.value().trim().to_owned()),
        _ => None,
    };
    let doc = attributes
        .iter()
        .filter_map(line)
        .collect::<Vec<_>>()
        .join("\n");
    Named {
        name: name.to_string(),
        doc,
        kind: kind.map(read_type).unwrap_or_default(),
        parts: Vec::new(),
    }
}

fn read_type(kind: &syn::Type) -> Type {
    let plain = |name: String| Type {
        name,
        ..Type::default()
    };
    let syn::Type::Path(path) = kind else {
        return plain("Text".into());
    };
    let last = path.path.segments.last().expect("a path has a segment");
    let name = last.ident.to_string();
    let timed = |kind: Type, power| Type {
        time_power: kind.time_power + power,
        ..kind
    };
    let PathArguments::AngleBracketed(arguments) = &last.arguments else {
        return match name.as_str() {
            "Seconds" => timed(plain("f32".into()), 1),
            "PerSecond" => timed(plain("f32".into()), -1),
            _ => plain(name),
        };
    };
    match &arguments.args[0] {
        GenericArgument::Type(inner) if name == "PerSecond" => timed(read_type(inner), -1),
        GenericArgument::Type(inner) => Type {
            pointer: (name != "Choice").then_some(name),
            ..read_type(inner)
        },
        GenericArgument::Const(Expr::Lit(syn::ExprLit {
            lit: Lit::Int(size),
            ..
        })) => Type {
            size: size.base10_parse().expect("a size fits a usize"),
            ..plain(name)
        },
        _ => panic!("{name} needs a type or a number"),
    }
}
