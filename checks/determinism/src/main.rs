fn main() {
    println!("{} {:016x}", determinism::lanes(), determinism::hash());
}
