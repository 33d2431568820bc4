/// FNV-1a, which unlike the standard library's hasher will never change.
pub fn fingerprint(numbers: impl IntoIterator<Item = usize>) -> String {
    let mix = |hash: u64, number: usize| (hash ^ number as u64).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", numbers.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
