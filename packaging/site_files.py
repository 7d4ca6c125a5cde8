"""Lays out the static site from the page's files and the generated ones: site_files.py GENERATED OUT."""

import base64
import gzip
import hashlib
import json
import lzma
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from notices import crates_of, notices

WEB = Path("crates/server/web")
HEAD = """<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'self'; \
style-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'; \
base-uri 'none'; form-action 'none'">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="site/app.webmanifest">
    <link rel="apple-touch-icon" href="site/icon.png">
    <link rel="stylesheet" href="site/site.css">
"""


def write(folder: Path, files: dict[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def modules_of(path: str, files: dict[str, bytes], found: set[str]) -> set[str]:
    """A module and all that it imports, as paths from the site's root."""
    if path not in found and path in files:
        found.add(path)
        for name in re.findall(r'^(?:import|\}).* from "(\.[^"]+)"', files[path].decode(), re.MULTILINE):
            modules_of((WEB / path).parent.joinpath(name).resolve().relative_to(WEB.resolve()).as_posix(), files, found)
    return found


def first_page(files: dict[str, bytes]) -> bytes:
    """The server's page, with addresses that hold under any path. Its modules are all asked for at once."""
    modules = modules_of("main.js", files, modules_of("site/main.js", files, set()))
    preloads = "".join(f'    <link rel="modulepreload" href="{path}">\n' for path in sorted(modules))
    page = files["index.html"].decode().replace('src="/main.js"', 'src="site/main.js"').replace('href="/', 'href="')
    return page.replace("<title>", f"{HEAD}{preloads}    <title>", 1).encode()


def minified(files: dict[str, bytes]) -> dict[str, bytes]:
    """The scripts and style sheets among them, each by itself."""
    paths = [path for path in files if path.endswith((".js", ".css"))]
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), files)
        flags = ["--minify", "--charset=utf8", "--log-level=error", "--allow-overwrite", f"--outdir={folder}"]
        subprocess.run(["npx", "esbuild", *flags, *(f"{folder}/{path}" for path in paths)], check=True)
        return {path: Path(folder, path).read_bytes() for path in paths}


def small_files(generated: Path) -> dict[str, bytes]:
    files = {f"site/{name}": (generated / name).read_bytes() for name in ("bindings.js", "xz.js")}
    for file in sorted(WEB.rglob("*.*")):
        path = file.relative_to(WEB).as_posix()
        if not path.endswith(".ts") and not path.startswith("club/"):
            files[path] = file.read_bytes()
    return files | minified(files) | {"index.html": first_page(files)}


def packed(name: str, content: bytes) -> bytes:
    """A plain file server compresses nothing. The first board waits for the program, so that is packed hardest."""
    if name == "program.wasm":
        settings = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}
        return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings])
    return content if name.endswith(".gz") else gzip.compress(content, mtime=0)


def large_files(generated: Path, unifont: Path) -> dict[str, Path]:
    """The program, the glyphs of pictures, each translation's folder, and each file named in `large_file!`."""
    files = {"program.wasm": generated / "bindings_bg.wasm", "unifont.hex": unifont / "data/unifont.hex"}
    translations = sorted({file.parent for file in Path("crates/words").glob("*/*.ftl")})
    files |= {f"words-{folder.name}": folder for folder in translations if folder.name != "en"}
    for source in sorted(Path("crates").glob("*/src/**/*.rs")):
        for path in re.findall(r'large_file!\(\s*"([^"]+)"', source.read_text("utf-8")):
            files[Path(path).name] = source.parent / path
    return files


def content_of(source: Path) -> bytes:
    """A translation's files are joined as crates/words/src/catalog.rs reads them."""
    if source.is_file():
        return source.read_bytes()
    return b"\f".join(f"{file.stem}\n".encode() + file.read_bytes() for file in sorted(source.glob("*.ftl")))


def main() -> None:
    generated, out = map(Path, sys.argv[1:])
    crates = crates_of("ponnuki-browser", "wasm32-unknown-unknown")
    unifont = next(Path(crate["manifest_path"]).parent for crate in crates if crate["name"] == "unifont")
    files, sources = small_files(generated), large_files(generated, unifont)
    small, large = {path: integrity(content) for path, content in files.items()}, {}
    for name, source in sources.items():
        content = packed(name, content_of(source))
        # Some servers would have the browser unpack a file whose name ends in .gz.
        path = f"large/{name.partition('.')[0]}-{hashlib.sha256(content).hexdigest()[:12]}.bin"
        files[path], large[name] = content, {"path": path, "integrity": integrity(content), "bytes": len(content)}

    version = hashlib.sha256(json.dumps([small, large]).encode()).hexdigest()[:12]
    nets = [name for name, source in sources.items() if source.parent.name == "nets"]
    # The list can't hold its own hash. The service worker's own script shows that it is fresh.
    lists = {"version": version, "small": small | {"site/files.js": ""}, "large": large, "nets": nets}
    files["site/files.js"] = "".join(
        f"export const {name} = {json.dumps(it)};\n" for name, it in lists.items()
    ).encode()
    # A service worker looks after only its own folder, so this one must lie at the root.
    files["service-worker.js"] = f'// Version {version}\nimport "./site/offline.js";\n'.encode()
    licences = [Path(name).read_text("utf-8") for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    files["licences.txt"] = "\n".join([*licences, notices(crates)]).encode()

    for old in out.glob(f"large/*-{'[0-9a-f]' * 12}.bin"):
        old.unlink()
    write(out, files)


if __name__ == "__main__":
    main()
