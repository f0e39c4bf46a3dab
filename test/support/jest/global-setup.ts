import { startScratchServices } from '../../../cli/local/scratch-services';

export default async function setUp() {
  const services = await startScratchServices();
  globalThis.services = services;
  process.env.TEST_SERVICES = JSON.stringify(services.urls);
}
