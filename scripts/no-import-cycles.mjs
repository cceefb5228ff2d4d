import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

const imports = new Map();

function resolve(from, name) {
  const base = path.resolve(path.dirname(from), name);
  return name.startsWith(".") ? [`${base}.ts`, path.join(base, "index.ts")].find(fs.existsSync) : undefined;
}

function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(file, "utf8"));
    imports.set(
      file,
      importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []),
    );
  }
  return imports.get(file);
}

function leadsTo(from, target) {
  const reached = new Set([from]);
  for (const file of reached) for (const next of importsOf(file)) reached.add(next);
  return reached.has(target);
}

/** An ESLint rule. Unlike the usual plugin's, it counts imports of types too. */
export const noImportCycles = {
  create: (context) => ({
    ImportDeclaration(node) {
      const file = resolve(context.filename, node.source.value);
      if (file && leadsTo(file, context.filename)) context.report({ node, message: "This import leads back here." });
    },
  }),
};
