//! A LaTeX table as plain rows of cells between `&`.

use std::borrow::Cow;

use crate::typed_text::is_one_of;

/// These commands are dropped with their arguments.
const LAYOUT: &str = "begin end hline cline toprule midrule bottomrule cmidrule centering caption \
                      label left right rowcolor cellcolor diagbox backslashbox [ ]";
/// These commands are dropped, but their arguments are kept.
const STYLES: &str = "textbf textit texttt text textrm mathbf mathrm mathit emph bf bfseries , ;";

/// Takes the LaTeX out of a table, and leaves any other text as it is. Each row ends in a carriage
/// return, which starts no new line. A command that might hold data, such as `\frac`, stays, so
/// that it is refused.
pub fn plain(text: &str) -> Cow<'_, str> {
    let signs = ["\\begin{", "\\hline", "\\toprule"];
    let has_rows = || text.contains("\\\\") || signs.iter().any(|sign| text.contains(sign));
    if !text.contains('&') || !has_rows() {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some(index) = rest.find(['\\', '$', '{', '}']) {
        plain += &rest[..index];
        let is_command = rest[index..].starts_with('\\');
        rest = &rest[index + 1..];
        if is_command {
            let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            let name;
            (name, rest) =
                rest.split_at(letters.max(rest.chars().next().map_or(0, char::len_utf8)));
            match name {
                "\\" => {
                    plain.push('\r');
                    if rest.starts_with('[') {
                        rest = after_arguments(rest, 1);
                    }
                }
                "infty" => plain.push('∞'),
                "times" => plain.push('×'),
                "$" | "%" | "_" | "#" => plain += name,
                "multicolumn" if rest.starts_with("{1}") => rest = after_arguments(rest, 2),
                _ if is_one_of(name, LAYOUT) => rest = after_arguments(rest, usize::MAX),
                _ if is_one_of(name, STYLES) => {}
                _ => plain.extend(["\\", name]),
            }
        }
    }
    (plain + rest).into()
}

fn after_arguments(mut text: &str, most: usize) -> &str {
    let mut closed = 0;
    let mut depth = 0usize;
    while closed < most && (depth > 0 || text.starts_with(['{', '['])) {
        let Some(index) = text.find(['{', '[', '}', ']', '\n']) else { break };
        match text.as_bytes()[index] {
            b'\n' => return &text[index..],
            b'{' | b'[' => depth += 1,
            _ => depth -= 1,
        }
        closed += usize::from(depth == 0);
        text = &text[index + 1..];
    }
    text
}
