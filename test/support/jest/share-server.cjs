// Gives tests the modules that environment.cjs loads, in place of copies of their own.
const { modules, require: load } = globalThis.outsideSandbox;
for (const name of modules) jest.doMock(name, () => load(name));
