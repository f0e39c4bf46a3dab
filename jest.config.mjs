import './test/support/use-memory-disk.mjs';
import swcOptions from './test/support/jest/swc-options.cjs';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/test/support/jest/environment.cjs',
  setupFiles: ['<rootDir>/test/support/jest/share-server.cjs'],
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  moduleNameMapper: {
    '^@/(.*)$': '<rootDir>/client/src/$1',
    '^@contract/(.*)$': '<rootDir>/server/contract/$1',
  },
  globalSetup: '<rootDir>/test/support/jest/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/jest/global-teardown.ts',
  testSequencer: '<rootDir>/test/support/jest/sequencer.mjs',
  testTimeout: 60_000,
  // Many tests wait for other processes, so a third worker keeps two cores busy.
  maxWorkers: 3,
  workerIdleMemoryLimit: '1GB',
};
