import { resolutionAfter } from '../../server/contract/bugs';

it.each([
  ['STAGING', false, { is_resolved: true }, 'STAGING', true],
  ['STAGING', true, { is_resolved: false }, 'STAGING', false],
  ['STAGING', true, {}, 'STAGING', true],
  ['STAGING', true, { status: 'PRODUCTION' }, 'PRODUCTION', false],
  ['PRODUCTION', false, { is_resolved: true }, 'RESOLVED', true],
  ['TO_DO', false, { status: 'PRODUCTION', is_resolved: true }, 'RESOLVED', true],
  ['TO_DO', false, { status: 'RESOLVED' }, 'RESOLVED', true],
  ['RESOLVED', true, { is_resolved: false }, 'PRODUCTION', false],
  ['RESOLVED', true, { status: 'TO_DO' }, 'TO_DO', false],
  ['STAGING', true, { status: 'STAGING' }, 'STAGING', true],
  ['RESOLVED', true, { status: 'PRODUCTION', is_resolved: true }, 'RESOLVED', true],
  ['PRODUCTION', false, { status: 'RESOLVED', is_resolved: false }, 'PRODUCTION', false],
])('turns %s (resolved: %s) with %j into %s (%s)', (status, is_resolved, changes, ...expected) => {
  const after = resolutionAfter({ status, is_resolved }, changes);
  expect([after.status, after.is_resolved]).toEqual(expected);
});
