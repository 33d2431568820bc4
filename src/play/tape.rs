//! Moves as short text that is safe in a link. `docs/reference/tapes.md` defines it.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The first four codes take three bits each, the next eight take five, and so on.
const SHORTEST_CODES: u32 = 4;
/// With more leading zeros than this, a code would not fit in 32 bits.
const MOST_ZEROS: usize = 28;

/// A game's moves as text. Adding a move takes constant time, however many came before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tape {
    text: String,
    /// Bits that do not yet fill a character.
    spare_bits: u8,
    spare_count: u32,
    checksum: u32,
}

impl Tape {
    /// The puzzle's address goes into the checksum, so moves cannot be played on another.
    pub fn new(address: &str) -> Self {
        let mut tape =
            Self { text: String::new(), spare_bits: 0, spare_count: 0, checksum: 0x811c_9dc5 };
        for byte in address.bytes() {
            tape.mix(byte.into());
        }
        tape
    }

    pub fn of(address: &str, codes: &[u32]) -> Self {
        let mut tape = Self::new(address);
        for &code in codes {
            tape.push(code);
        }
        tape
    }

    /// The tape and its moves, or `None` if the text is damaged or cut short.
    pub fn read(address: &str, written: &str) -> Option<(Self, Vec<u32>)> {
        let (text, _) = written.split_once('.')?;
        let codes = decode(text);
        let tape = Self::of(address, &codes);
        (tape.written() == written).then_some((tape, codes))
    }

    pub fn codes(&self) -> Vec<u32> {
        decode(&self.written())
    }

    /// Appends a move in exponential Golomb coding of order 2.
    pub fn push(&mut self, code: u32) {
        self.mix(code);
        let number = u64::from(code + SHORTEST_CODES);
        for shift in (0..2 * number.ilog2() - 1).rev() {
            self.push_bit((number >> shift) as u8 & 1);
        }
    }

    fn push_bit(&mut self, bit: u8) {
        self.spare_bits = self.spare_bits << 1 | bit;
        self.spare_count += 1;
        if self.spare_count == 6 {
            self.text.push(ALPHABET[usize::from(self.spare_bits)].into());
            self.spare_bits = 0;
            self.spare_count = 0;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.spare_count == 0
    }

    pub fn written(&self) -> String {
        let mut padded = self.clone();
        while padded.spare_count > 0 {
            padded.push_bit(0);
        }
        format!("{}.{:08x}", padded.text, self.checksum)
    }

    /// Adds a number to the checksum, which is FNV-1a.
    fn mix(&mut self, number: u32) {
        self.checksum = (self.checksum ^ number).wrapping_mul(0x0100_0193);
    }
}

/// The codes up to the first character that is not one of the alphabet's.
fn decode(text: &str) -> Vec<u32> {
    let sextets =
        text.bytes().map_while(|letter| ALPHABET.iter().position(|&known| known == letter));
    let mut bits =
        sextets.flat_map(|sextet| (0..6).rev().map(move |shift| (sextet >> shift) as u32 & 1));
    let next_code = || {
        let zeros = bits.position(|bit| bit == 1).filter(|&zeros| zeros < MOST_ZEROS)?;
        let number = (0..zeros + 2).try_fold(1, |number, _| Some(number << 1 | bits.next()?))?;
        Some(number - SHORTEST_CODES)
    };
    std::iter::from_fn(next_code).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn written(codes: &[u32]) -> String {
        Tape::of("/game/1/2/2", codes).written()
    }

    #[test]
    fn a_step_takes_half_a_character() {
        assert_eq!(written(&[3; 100_000]).len(), 50_000 + 9);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn moves_read_back_whole_or_not_at_all(codes in prop::collection::vec(prop_oneof![0..12u32, 0..9_000_000u32], 0..40)) {
            let text = written(&codes);
            prop_assert_eq!(Tape::read("/game/1/2/2", &text).map(|(_, codes)| codes), Some(codes));
            prop_assert_eq!(Tape::read("/game/1/2/3", &text), None);
            for cut in 0..text.len() {
                prop_assert_eq!(Tape::read("/game/1/2/2", &text[..cut]), None);
                prop_assert_eq!(Tape::read("/game/1/2/2", &[&text[..cut], &text[cut + 1..]].concat()), None);
            }
        }

        #[test]
        fn other_text_is_refused(text in "[A-Za-z0-9_.é-]{0,40}") {
            prop_assert_eq!(Tape::read("/", &text), None);
        }
    }
}
