// npm runs this before it packs Weekline, and before it installs it from a git URL.
import { resolve } from 'node:path';
import { prepareCheckout, ROOT } from '../cli/prepare-checkout.mjs';

const { npm_command, INIT_CWD = '' } = process.env;
// It also runs after an install in the checkout itself, where each command builds when it must.
const isOwnInstall = ['ci', 'install'].includes(npm_command) && resolve(INIT_CWD) === resolve(ROOT);

if (!isOwnInstall) await prepareCheckout();
