import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const API = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@': pathOf('./src'), '@contract': pathOf('../server/contract') } },
  build: {
    outDir: pathOf('../dist/client'),
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no fonts from data URLs.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/v1': API, '/v2': API, '/socket.io': { target: API, ws: true } } },
});
