//! Replacing a file so that a whole copy, old or new, exists at every moment.
//!
//! The new contents go to a draft beside the file. Where the draft can stand in for the file, it is
//! renamed, which is one step. A file with hard links, or with an owner that the draft cannot be
//! given, is overwritten from the draft instead, and the draft stays until that is done.

use std::{
    fs::{self, File, Metadata, OpenOptions},
    io::{self, ErrorKind, Read, Seek, SeekFrom},
    iter,
    path::{self, Path, PathBuf},
};

use tempfile::NamedTempFile;

/// The next contents of a file. Unless it is committed, it is deleted and the file stays as it was.
#[derive(Debug)]
pub struct Draft {
    file: NamedTempFile,
    /// The file to replace, behind any symbolic links.
    target: PathBuf,
    can_rename: bool,
}

impl Draft {
    /// Fails if the file exists and may not be written. `path` must be no [device](is_device).
    pub fn new(path: &Path) -> io::Result<Self> {
        // Renaming needs no right to the file that is replaced, so that right is tested here.
        let old = match OpenOptions::new().write(true).open(path) {
            Ok(old) => Some(old.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = path::absolute(links(path).last().as_deref().unwrap_or(path))?;
        let file = create_beside(&target, old.is_some())?;
        let can_rename = old.is_none_or(|old| make_like(file.as_file(), &old));
        Ok(Self { file, target, can_rename })
    }

    /// Where the new contents are to be written.
    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// The draft's own name, such as `games.pgn.x7Rq2b.tmp`.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Gives the file its new contents. With `keep_old`, the old ones, if any, are kept under a name
    /// such as `games.pgn.1.bak`, which is returned.
    ///
    /// After an error the file is as it was, unless the error says where a whole copy is.
    pub fn commit(self, keep_old: bool) -> io::Result<Option<PathBuf>> {
        self.file().sync_data()?;
        let backup = (keep_old && self.target.exists()).then(|| self.back_up()).transpose()?;
        if !self.can_rename {
            return overwrite(&self.target, self.file).map(|()| backup);
        }
        match (self.file.persist(&self.target), backup) {
            (Ok(_), backup) => Ok(backup),
            // A file that is mounted by itself, as in a container, cannot be renamed over.
            (Err(refused), None) => overwrite(&self.target, refused.file).map(|()| None),
            // The backup may be a link to the very bytes that would be overwritten.
            (Err(refused), Some(backup)) => fs::remove_file(backup).and(Err(refused.error)),
        }
    }

    /// Gives the old contents the first name that is free.
    fn back_up(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|number| {
            let mut name = self.target.clone();
            name.as_mut_os_string().push(format!(".{number}.bak"));
            name
        });
        let name = names.find(|name| name.symlink_metadata().is_err());
        let name = name.ok_or(ErrorKind::AlreadyExists)?;
        if !self.can_rename || fs::hard_link(&self.target, &name).is_err() {
            let (mut old, mut copy) = (File::open(&self.target)?, create_beside(&name, true)?);
            make_like(copy.as_file(), &old.metadata()?);
            io::copy(&mut old, copy.as_file_mut())?;
            copy.as_file().sync_data()?;
            copy.persist_noclobber(&name)?;
        }
        Ok(name)
    }
}

/// Copies the draft into the file itself. What goes past the old end is written first: if the disk
/// fills up, that can be cut off again, and no old byte has been touched.
fn overwrite(target: &Path, mut draft: NamedTempFile) -> io::Result<()> {
    let file = OpenOptions::new().write(true).open(target)?;
    let (old_len, new_len) = (file.metadata()?.len(), draft.as_file().metadata()?.len());
    let copy = |start: u64, end: u64| {
        let (mut from, mut to) = (draft.as_file(), &file);
        from.seek(SeekFrom::Start(start))?;
        to.seek(SeekFrom::Start(start))?;
        io::copy(&mut from.take(end.saturating_sub(start)), &mut to)?;
        to.sync_data()
    };
    let copied = match copy(old_len, new_len) {
        Err(error) if file.set_len(old_len).is_ok() => return Err(error),
        grown => grown
            .and_then(|()| copy(0, old_len))
            .and_then(|()| file.set_len(new_len))
            .and_then(|()| file.sync_data()),
    };
    copied.map_err(|error| {
        draft.disable_cleanup(true);
        let whole = draft.path().display();
        let message = format!("{error}; the file is half written, and a whole copy is in {whole}");
        io::Error::new(error.kind(), message)
    })
}

/// A new file, whose name shows what it belongs to in case a crash leaves it behind.
fn create_beside(target: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    // A name may have 255 bytes, and a character up to four.
    let prefix = format!("{name:.50}.");
    let mut options = OpenOptions::new();
    options.read(true).write(true).create_new(true);
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".tmp")
        .make_in(target.parent().unwrap_or(target), |path| options.open(path))
}

/// Gives a new file the owner and mode of an old one, and says whether it can then stand in for it.
#[cfg(unix)]
fn make_like(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let has_owner =
        new.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()))
            || fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
    has_owner && new.set_permissions(old.permissions()).is_ok() && old.nlink() <= 1
}

/// On Windows a renamed file would lose the old one's access list and links, and the rename is
/// refused while a program has that one open.
#[cfg(not(unix))]
fn make_like(_: &File, _: &Metadata) -> bool {
    false
}

/// The path, and each one that symbolic links lead to from there. The last need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // Links may form a circle, and no system follows more than this.
    iter::successors(Some(path.into()), follow).take(65)
}

/// Whether a path leads to a device or a pipe, which is written to and not replaced. `/dev/stdout`
/// is one even where it leads to a file.
pub fn is_device(path: &Path) -> bool {
    let folders = ["/dev", "/dev/fd", "/proc/self/fd"].map(|folder| Some(Path::new(folder)));
    links(path).any(|path| folders.contains(&path.parent()))
        // Windows turns `NUL` into `\\.\NUL`, and its pipes begin so too.
        || cfg!(windows)
            && path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
        || fs::metadata(path).is_ok_and(|facts| !facts.is_file())
}
