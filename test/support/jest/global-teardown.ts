export default () => globalThis.services.stop();
