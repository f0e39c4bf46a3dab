export default () => Promise.all([globalThis.services.stop(), globalThis.discord.stop()]);
