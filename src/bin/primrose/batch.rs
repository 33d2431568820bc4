//! Writes files, and overwrites none without `--force`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use crate::output::{CommandResult, printable};

pub fn check(paths: &[PathBuf], force: bool) -> CommandResult<()> {
    if !force && let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(
            format!("{taken} exists, so nothing was written. Add --force to overwrite.").into()
        );
    }
    Ok(())
}

/// Whether two paths would write one file, however they spell its folder.
pub fn is_one_place(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| {
        let whole = path::absolute(path).ok()?;
        let folder = whole.parent()?;
        Some(folder.canonicalize().unwrap_or(folder.to_owned()).join(whole.file_name()?))
    };
    place(a) == place(b)
}

/// Checks every path before it writes anything. Returns the paths, one a line.
pub fn write(
    paths: &[PathBuf],
    force: bool,
    mut contents: impl FnMut(usize) -> CommandResult<Vec<u8>>,
) -> CommandResult {
    check(paths, force)?;
    let mut listing = String::new();
    for (index, path) in paths.iter().enumerate() {
        let contents = contents(index)?;
        write_whole(path, &contents, force)
            .map_err(|fault| format!("Cannot write {}: {fault}.", path.display()))?;
        listing += &(printable(&path.to_string_lossy()) + "\n");
    }
    Ok(listing)
}

/// The file gets its name only when all of it is there, so a failure leaves what was there before.
fn write_whole(path: &Path, contents: &[u8], force: bool) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // `tempfile`'s own files would be readable only by their owner.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file_mut().write_all(contents)?;
    if force { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}
