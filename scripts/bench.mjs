import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { prepareCheckout, ROOT, run } from '../cli/prepare-checkout.mjs';

/** The folder is kept, so that a commit is installed and built only once. */
async function buildCommit(commit) {
  const git = (...args) => execFileSync('git', args, { cwd: ROOT, maxBuffer: Infinity });
  const hash = git('rev-parse', '--verify', `${commit}^{commit}`).toString().trim();
  const folder = join(tmpdir(), `weekline-bench-${hash}`);
  if (!existsSync(folder)) {
    mkdirSync(folder, { mode: 0o700 });
    execFileSync('tar', ['-x', '-C', folder], { input: git('archive', hash) });
  }
  const options = { cwd: folder, stdio: ['ignore', 'ignore', 2] };
  if ((await run('node', ['cli/weekline.mjs', '--help'], options)) !== 0) process.exit(1);
  return { name: commit, folder };
}

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
await prepareCheckout();
const { runBenchmarks } = await import('../dist/bench/main.js');
await runBenchmarks(positionals, values.against && (await buildCommit(values.against)));
