// Lets `require` load the server's TypeScript outside Jest's sandbox.
const { transformSync } = require('@swc/core');
const { addHook } = require('pirates');

const swcOptions = require('./swc-options.cjs');

const options = {
  ...swcOptions,
  module: { type: 'commonjs', ignoreDynamic: true },
  sourceMaps: 'inline',
};
addHook((code, filename) => transformSync(code, { ...options, filename }).code, { exts: ['.ts'] });

// The processes that run file jobs inherit these arguments.
if (!process.execArgv.includes(__filename)) process.execArgv.push('--require', __filename);
