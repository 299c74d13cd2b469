//! What a firmware's ELF file says about its size and contents.

use std::collections::BTreeSet;

use addr2line::Context;
use addr2line::gimli::{Dwarf, EndianSlice, LittleEndian};
use object::{File, Object, ObjectSection, ObjectSymbol, SymbolKind};

const RAM: std::ops::Range<u64> = 0x2000_0000..0x2004_2000;

/// The RAM that is taken before the stack takes any.
pub(crate) fn static_ram(elf: &[u8]) -> u64 {
    let file = File::parse(elf).unwrap();
    let in_ram = file.sections().filter(|it| RAM.contains(&it.address()));
    in_ram.map(|section| section.size()).sum()
}

/// The functions that belong to floating point or to an allocator.
pub(crate) fn forbidden_symbols(elf: &[u8]) -> Vec<String> {
    let functions = functions(&File::parse(elf).unwrap());
    assert!(!functions.is_empty(), "the firmware has no symbols");
    let names = functions.into_iter().map(|function| function.name);
    names.filter(|name| is_forbidden(name)).collect()
}

fn is_forbidden(name: &str) -> bool {
    // A Rust name holds each module's name after its length.
    let parts = [
        "5float",
        "7flt2dec",
        "7dec2flt",
        "4libm",
        "5alloc",
        "__rust_alloc",
        "malloc",
    ];
    let is_arm_float = name.strip_prefix("__aeabi_").is_some_and(|rest| {
        rest.starts_with(['f', 'd']) || rest.ends_with("2f") || rest.ends_with("2d")
    });
    is_arm_float || parts.iter().any(|part| name.contains(part))
}

/// The bytes of code that the physics brings: each instruction that its source gave rise to,
/// wherever that was inlined, and the whole of each function that those reach by direct calls.
///
/// So it counts too much where others share a function, as with `memcpy`. The way into a panic is
/// left out, since the firmware's crash screen lies behind it, and so are the physics' files
/// in `except`.
pub(crate) fn physics_bytes(elf: &[u8], except: &[&str]) -> u64 {
    let file = File::parse(elf).unwrap();
    let dwarf = Dwarf::load(|id| {
        let section = file.section_by_name(id.name());
        let bytes = section.map_or(Ok(&[][..]), |section| section.data());
        bytes.map(|bytes| EndianSlice::new(bytes, LittleEndian))
    });
    let lines = Context::from_dwarf(dwarf.unwrap()).unwrap();
    let is_physics = |&address: &u64| {
        let mut frames = lines.find_frames(address).skip_all_loads().unwrap();
        let paths = std::iter::from_fn(|| frames.next().unwrap())
            .filter_map(|frame| Some(frame.location?.file?.replace('\\', "/")));
        let paths = Vec::from_iter(paths);
        let is_in = |file: &str| {
            let part = format!("core/physics/src/{file}");
            paths.iter().any(|path| path.contains(&part))
        };
        is_in("") && !except.iter().copied().any(is_in)
    };

    let functions = functions(&file);
    let mut unseen: Vec<_> = functions
        .iter()
        .flat_map(Function::halfwords)
        .filter(is_physics)
        .collect();
    assert!(!unseen.is_empty(), "the line tables name no physics");
    let mut counted = BTreeSet::new();
    while let Some(address) = unseen.pop() {
        if counted.insert(address)
            && let Some(target) = call_at(&file, address)
            && let Some(callee) = functions.iter().find(|it| it.start == target)
            && !callee.name.contains("panic")
        {
            unseen.extend(callee.halfwords());
        }
    }
    2 * counted.len() as u64
}

struct Function {
    name: String,
    start: u64,
    size: u64,
}

impl Function {
    fn halfwords(&self) -> impl Iterator<Item = u64> + use<> {
        (self.start..self.start + self.size).step_by(2)
    }
}

fn functions(file: &File<'_>) -> Vec<Function> {
    let symbols = file.symbols().filter(|it| it.kind() == SymbolKind::Text);
    let functions = symbols.map(|symbol| Function {
        name: symbol.name().unwrap().into(),
        // The lowest bit marks Thumb code.
        start: symbol.address() & !1,
        size: symbol.size(),
    });
    functions.collect()
}

/// Where the instruction at `address` goes, if it is a `bl` that stays within 4 MB.
fn call_at(file: &File<'_>, address: u64) -> Option<u64> {
    let bytes = file
        .sections()
        .find_map(|it| it.data_range(address, 4).ok()?)?;
    let [high, low] = [0, 2].map(|at| i32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])));
    let offset = (high << 21 >> 9) | (low & 0x7ff) << 1;
    (high >> 11 == 0b11110 && low >> 11 == 0b11111)
        .then(|| address.wrapping_add_signed(i64::from(offset) + 4))
}

#[test]
fn float_and_allocator_symbols_are_told_from_others() {
    for name in [
        "__aeabi_dmul",
        "__aeabi_ui2f",
        "_ZN4core3fmt5float1fE",
        "_RNv_7___rustc12___rust_alloc",
    ] {
        assert!(is_forbidden(name), "{name}");
    }
    for name in [
        "__aeabi_uidiv",
        "__aeabi_lmul",
        "__aeabi_memcpy4",
        "_ZN4core3fmt5writeE",
    ] {
        assert!(!is_forbidden(name), "{name}");
    }
}
