"""Builds what a site needs besides this package: python -m centering_asp.web.runtime

That is Pyodide, clingo compiled for it, the other libraries, and CodeMirror. Pyodide's own clingo is too old, and
PyPI has no wheel for it. The build needs Linux, micromamba and npm. It goes on from where it was interrupted.
"""

import gzip
import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

# Pyodide fixes the versions of Emscripten and Python. conda-forge's Binaryen is too old for that Emscripten.
TOOLS = ("emscripten=4.0.9", "python=3.13.16", "libffi=3.7.0", "cmake=4.4.4", "ninja=1.13.2", "pip=26.2.1")
NPM = (
    *("pyodide@0.29.5", "binaryen@123.0.0", "esbuild@0.28.2"),
    *("codemirror@6.0.2", "@codemirror/state@6.7.6", "@codemirror/view@6.44.5", "@codemirror/language@6.13.1"),
    *("@codemirror/autocomplete@6.20.4", "@codemirror/commands@6.11.2"),
)
CLINGO, CFFI = "5.8.3", "2.0.0"
LIBRARIES = (
    *("attrs==26.1.0", "cattrs==26.2.1", "click==8.5.1", "conllu==6.2.4", "jinja2==3.1.6", "lark==1.3.1"),
    *("lazy-loader==0.6", "markupsafe==3.0.4", "packaging==26.4", "typing-extensions==4.16.0", "wcwidth==0.9.6"),
)

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "centering-asp"
VERSIONS = "\n".join([*TOOLS, *NPM, f"clingo=={CLINGO}", f"cffi=={CFFI}", *LIBRARIES, ""]).encode()
RUNTIME = _CACHE / f"runtime-{hashlib.sha256(VERSIONS).hexdigest()[:12]}"

_WORK = _CACHE / "build"
_PYTHON = _WORK / "tools/bin/python"
_MODULES = _WORK / "npm/node_modules"
_FLAGS = ("-O2", "-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-DNDEBUG")
# Pyodide exports libffi's functions, but ships no header. This is the part of it that depends on the machine.
_FFI_TARGET = """
typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum { FFI_FIRST_ABI, FFI_WASM32, FFI_DEFAULT_ABI, FFI_LAST_ABI } ffi_abi;
#define FFI_CLOSURES 1
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int nfixedargs
"""


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, since a web host may not compress it. The same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name in sorted(files):
            members.writestr(zipfile.ZipInfo(name), files[name])
    return gzip.compress(archive.getvalue(), mtime=0)


def files_in(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = (path for path in folder.glob(pattern) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def build() -> None:
    _install_tools()
    _fetch()
    _write_headers()
    _gather_libraries()
    _compile_cffi()
    _compile_clingo()
    finished = _fresh("finished")
    for name, content in _runtime_files().items():
        (finished / name).write_bytes(content)
    shutil.rmtree(RUNTIME, ignore_errors=True)
    finished.rename(RUNTIME)


def _run(*command: str | Path, folder: Path = _WORK) -> None:
    tools = {"PATH": f"{_PYTHON.parent}{os.pathsep}{os.environ['PATH']}", "EM_BINARYEN_ROOT": f"{_MODULES}/binaryen"}
    subprocess.run(command, cwd=folder, env=os.environ | tools, check=True)


def _fresh(name: str) -> Path:
    shutil.rmtree(folder := _WORK / name, ignore_errors=True)
    folder.mkdir()
    return folder


def _install_tools() -> None:
    """What other tools have compiled is of no use, so the work then starts again."""
    record, wanted = _WORK / "tools.txt", " ".join([*TOOLS, CLINGO])
    if not record.exists() or record.read_text() != wanted:
        shutil.rmtree(_WORK, ignore_errors=True)
        _WORK.mkdir(parents=True)
        _run("micromamba", "create", "--quiet", "--yes", "--prefix", _WORK / "tools", "-c", "conda-forge", *TOOLS)
        record.write_text(wanted)


def _fetch() -> None:
    _run("npm", "install", "--prefix", "npm", "--no-audit", "--no-fund", *NPM)
    sources = ("--no-deps", "--no-binary=clingo,cffi", f"clingo=={CLINGO}", f"cffi=={CFFI}")
    _run(_PYTHON, "-m", "pip", "download", "--quiet", "--dest=src", *sources)
    for source in (f"clingo-{CLINGO}", f"cffi-{CFFI}"):
        _run("tar", "xf", f"{source}.tar.gz", folder=_WORK / "src")


def _write_headers() -> None:
    """Those of this machine's Python, with the configuration of Pyodide's."""
    headers = _fresh("include")
    shutil.copytree(_WORK / "tools/include/python3.13", headers, dirs_exist_ok=True)
    shutil.copy(_WORK / "tools/include/ffi.h", headers)
    (headers / "ffitarget.h").write_text(_FFI_TARGET)
    stdlib = _MODULES / "pyodide/python_stdlib.zip"
    sys.path.append(str(stdlib))
    values = __import__("_sysconfigdata__emscripten_wasm32-emscripten").build_time_vars
    names = re.findall(r"# *(?:define|undef) (\w+)", (headers / "pyconfig.h").read_text())
    lines = (f"#define {name} {values[name]}\n" for name in dict.fromkeys(names) if values.get(name))
    (headers / "pyconfig.h").write_text("".join(lines))


def _gather_libraries() -> None:
    libraries = _fresh("libraries")
    _run(_PYTHON, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", libraries, *LIBRARIES)
    for speedup in libraries.rglob("*.so"):  # each has a twin in Python
        speedup.unlink()
    bindings = _WORK / f"src/clingo-{CLINGO}/libpyclingo/clingo"
    shutil.copytree(bindings, libraries / "clingo", ignore=shutil.ignore_patterns("tests"))


def _compile_cffi() -> None:
    options = ("-Iinclude", "-DFFI_BUILDING=1", "-sSIDE_MODULE=1")
    _run("emcc", *_FLAGS, *options, f"src/cffi-{CFFI}/src/c/_cffi_backend.c", "-o", "libraries/_cffi_backend.so")


def _compile_clingo() -> None:
    source = _WORK / f"src/clingo-{CLINGO}"
    flags = (f"-DCMAKE_{language}_FLAGS_RELEASE={' '.join(_FLAGS)}" for language in ("C", "CXX"))
    without = (f"-DCLINGO_BUILD_{part}=OFF" for part in ("SHARED", "APPS", "WITH_PYTHON", "WITH_LUA"))
    options = ("-GNinja", "-DCMAKE_BUILD_TYPE=Release", "-DCLASP_BUILD_WITH_THREADS=OFF", *flags, *without)
    _run("emcmake", "cmake", "-S", source, "-B", "clingo", *options)
    _run("ninja", "-C", "clingo", "libclingo")
    _run(_PYTHON, "-m", "pip", "install", "--quiet", f"cffi=={CFFI}")
    _run(_PYTHON, source / "libpyclingo/compile.py", "c")
    inputs = ("-Iinclude", f"-I{source}/libclingo", "_clingo.c", *sorted(map(str, _WORK.glob("clingo/lib/*.a"))))
    exports = ("-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__clingo")
    _run("emcc", *_FLAGS, *inputs, *exports, "-o", "libraries/clingo/_clingo.so")


def _runtime_files() -> dict[str, bytes]:
    pyodide = files_in(_MODULES / "pyodide")
    shutil.unpack_archive(_MODULES / "pyodide/python_stdlib.zip", _fresh("stdlib"))
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.js"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python.bin": gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0),
        "stdlib.bin": pack(_as_bytecode("stdlib")),
        "libraries.bin": pack(_as_bytecode("libraries")),
        "codemirror.js": _bundle_codemirror(),
        "licences.txt": _licences(),
        "versions.txt": VERSIONS,
    }


def _as_bytecode(folder: str) -> dict[str, bytes]:
    """Otherwise every visit would compile it. Leaving out the docstrings saves a megabyte."""
    _run(_PYTHON, "-m", "compileall", "-q", "-b", "-o2", "--invalidation-mode=unchecked-hash", folder)
    return {name: content for name, content in files_in(_WORK / folder).items() if not name.endswith(".py")}


def _bundle_codemirror() -> bytes:
    packages = (pin.rpartition("@")[0] for pin in NPM if "codemirror" in pin)
    (_WORK / "npm/entry.js").write_text("".join(f'export * from "{package}";\n' for package in packages))
    _run(_MODULES / ".bin/esbuild", "npm/entry.js", "--bundle", "--minify", "--format=esm", "--outfile=codemirror.js")
    return (_WORK / "codemirror.js").read_bytes()


def _licences() -> bytes:
    """A site passes these programs on to its readers."""
    places = ("src/*", "src/*/clasp", "libraries/*.dist-info/**", "npm/node_modules/@codemirror/*", "tools/lib/python*")
    texts = {name: text for place in places for name, text in files_in(_WORK, f"{place}/LICEN[SC]E*").items()}
    heading = b"Pyodide is under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.\n"
    return heading + b"".join(f"\n==== {name}\n\n".encode() + texts[name] for name in sorted(texts))


if __name__ == "__main__":
    if missing := [program for program in ("micromamba", "npm") if not shutil.which(program)]:
        sys.exit(f"The build needs {' and '.join(missing)}.")
    if not RUNTIME.is_dir():
        build()
    print(RUNTIME)
