// npm runs this before it packs Weekline, and before it installs it from a git URL.
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { prepareCheckout, ROOT } from '../cli/prepare-checkout.mjs';

const { npm_command, npm_config_global_prefix = '', INIT_CWD = '' } = process.env;

// Asked for a global install from git, npm 10 links its temporary clone, and then deletes that.
const globalCopy = join(npm_config_global_prefix, 'lib/node_modules/weekline');
const isTemporary = /_cacache.tmp.git-clone/.test(ROOT);
if (isTemporary && existsSync(globalCopy) && realpathSync(globalCopy) === realpathSync(ROOT)) {
  console.error('To install Weekline globally from git, add --install-links to the command.');
  process.exit(1);
}

// It also runs after an install in the checkout itself, where each command builds when it must.
const isOwnInstall = ['ci', 'install'].includes(npm_command) && resolve(INIT_CWD) === resolve(ROOT);
if (!isOwnInstall) await prepareCheckout();
