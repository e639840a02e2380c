/** Compiles the modules in WORK/jobs.json into WORK: `node compile.mjs PYODIDE WORK`. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Without the columns for tracebacks, the bytecode is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const compile = pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pyodide.ffi import to_js

def compiled(path, source, optimize):
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    # The rest of the header describes a source file, and none is shipped.
    return to_js(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compiled
`);
for (const [name, job] of Object.entries(JSON.parse(readFileSync(join(work, "jobs.json")))))
  writeFileSync(join(work, name), compile(...job));
