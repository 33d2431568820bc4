//! Writing many files into a folder, overwriting nothing unasked.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::outcome::Outcome;

/// Checks every name before it writes anything. Returns the paths, one a line.
pub fn write(
    folder: &Path,
    names: &[String],
    force: bool,
    contents: impl Fn(usize) -> Outcome,
) -> Outcome {
    let paths: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
    if !force && let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(
            format!("{taken} exists, so nothing was written. Add --force to overwrite.").into()
        );
    }
    let mut listing = String::new();
    for (index, path) in paths.iter().enumerate() {
        let contents = contents(index)?;
        fs::create_dir_all(folder)
            .and_then(|()| if force { File::create(path) } else { File::create_new(path) })
            .and_then(|mut file| file.write_all(contents.as_bytes()))
            .map_err(|fault| format!("Cannot write {}: {fault}.", path.display()))?;
        listing += &format!("{}\n", path.display());
    }
    Ok(listing)
}
