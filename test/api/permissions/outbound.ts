export const OUTBOUND_ROWS = {
  'GET /v1/outbound': ['admin'],
  'POST /v1/outbound/resume': ['notPaused', () => ({ body: { waiting: 'SEND' } })],
  'POST /unsubscribe': ['usedLink', () => ({ query: { token: 'unknown' } })],
};
