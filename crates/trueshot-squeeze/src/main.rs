//! Packs the wasm on its standard input, to its standard output.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::{Read, Result, Write, stdin, stdout};
use trueshot_squeeze::{CONTEXT_BITS, STREAMS, walk};

fn pack(module: &[u8]) -> Result<Vec<u8>> {
    let (mut streams, mut bytes) = (vec![Vec::new(); STREAMS], module.iter().copied());
    walk(|stream| {
        bytes
            .next()
            .inspect(|&byte| streams[stream as usize].push(byte))
    });
    let [lc, lp, pb] = CONTEXT_BITS;
    let options = LzmaOptions {
        lc,
        lp,
        pb,
        dict_size: 1 << 20,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    for stream in &streams {
        writer.write_all(&(stream.len() as u32).to_le_bytes())?;
    }
    writer.write_all(&streams.concat())?;
    writer.finish()
}

fn main() -> Result<()> {
    let mut module = Vec::new();
    stdin().read_to_end(&mut module)?;
    stdout().write_all(&pack(&module)?)
}

#[test]
fn any_bytes_come_back_as_they_were() {
    let scrambled =
        (0..40_000_u32).map(|it| (it.wrapping_mul(it).wrapping_mul(0x9e37_79b1) >> 24) as u8);
    let module: Vec<u8> = scrambled.collect();
    // Some of these end in the middle of an instruction.
    for size in (0..40).chain([module.len()]) {
        let mut unpacked = vec![0; size];
        trueshot_squeeze::unpack(&pack(&module[..size]).unwrap(), &mut unpacked).unwrap();
        assert_eq!(unpacked, module[..size]);
    }
}
