#!/usr/bin/env node
// Plain JavaScript, because in a fresh clone it runs before anything is installed or built.
import { prepareCheckout } from './prepare-checkout.mjs';

await prepareCheckout();
await import('../dist/cli/main.js');
