import { prepareCheckout } from '../cli/prepare-checkout.mjs';

await prepareCheckout();
await import('../dist/bench/main.js');
