//! Writes files into a folder, and overwrites none without `--force`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::output::{CommandResult, printable};

/// Checks every name before it writes anything. Returns the paths, one a line.
pub fn write(
    folder: &Path,
    names: &[String],
    force: bool,
    contents: impl Fn(usize) -> CommandResult<Vec<u8>>,
) -> CommandResult {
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
        write_whole(folder, path, &contents, force)
            .map_err(|fault| format!("Cannot write {}: {fault}.", path.display()))?;
        listing += &(printable(&path.to_string_lossy()) + "\n");
    }
    Ok(listing)
}

/// The file gets its name only when all of it is there, so a failure leaves what was there before.
fn write_whole(folder: &Path, path: &Path, contents: &[u8], force: bool) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // `tempfile`'s own files would be readable only by their owner.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file_mut().write_all(contents)?;
    if force { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}
