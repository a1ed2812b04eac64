//! A throwaway cargo project.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use image::{GrayImage, Luma};

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder that these tests were built in, so that the dependencies are built only once.
pub fn target_dir() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// A line of `[dependencies]` for font-runtime, under any name.
pub fn dependency(name: &str, features: &[&str]) -> String {
    let path = checkout().join("font-runtime");
    format!(
        "{name} = {{ package = 'font-runtime', path = '{}', features = {features:?} }}\n",
        path.display()
    )
}

/// An expression for the number of pixels in `FONT`'s letter A.
pub fn ink_of_a(runtime: &str) -> String {
    format!(
        "{{ let mut ink = 0; FONT.rasterize(\"A\", &{runtime}::Style::new(), |_, _, _| ink += 1); ink }}"
    )
}

pub struct Project {
    folder: tempfile::TempDir,
}

impl Project {
    /// A workspace. Its packages need names of their own, since all projects share a target folder.
    pub fn new(members: &[&str]) -> Self {
        let project =
            Self { folder: tempfile::Builder::new().prefix("my game ").tempdir().unwrap() };
        let profile = "[profile.dev.package.'*']\ndebug = false";
        project.write(
            "Cargo.toml",
            format!("[workspace]\nresolver = '3'\nmembers = {members:?}\n{profile}"),
        );
        project.write("Cargo.lock", fs::read(checkout().join("Cargo.lock")).unwrap());
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn package(&self, name: &str, dependencies: &str) {
        let manifest =
            format!("[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\n{dependencies}");
        self.write(&format!("{name}/Cargo.toml"), manifest);
    }

    /// An 8x8 picture with this many white pixels.
    pub fn picture(&self, name: &str, ink: u32) {
        self.write(name, "");
        GrayImage::from_fn(8, 8, |x, y| Luma([if y * 8 + x < ink { 255 } else { 0 }]))
            .save(self.path(name))
            .unwrap();
    }

    pub fn try_cargo(&self, folder: &str, arguments: &str) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["--offline", "--color=never"]).args(arguments.split(' '));
        cargo.current_dir(self.path(folder)).env("CARGO_TARGET_DIR", target_dir()).output().unwrap()
    }

    /// Standard output and standard error of a command that must succeed.
    #[track_caller]
    pub fn cargo(&self, folder: &str, arguments: &str) -> (String, String) {
        let output = self.try_cargo(folder, arguments);
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(output.status.success(), "cargo {arguments} failed:\n{out}\n{err}");
        (out, err)
    }
}

/// The bytes of a program that was built with `--release`.
pub fn release_binary(name: &str) -> Vec<u8> {
    fs::read(target_dir().join("release").join(name).with_extension(env::consts::EXE_EXTENSION))
        .unwrap()
}
