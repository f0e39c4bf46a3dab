import { mailTopicOf } from '../../server/contract/mail';
import { deviceOf } from '../../server/people/auth/device';

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';

it.each([
  [
    `Mozilla/5.0 (Windows NT 10.0) ${WEBKIT} Chrome/140.0 Safari/537.36 Edg/140.0`,
    'Edge on Windows',
  ],
  [
    `Mozilla/5.0 (Linux; Android 10; K) ${WEBKIT} Chrome/140.0 Mobile Safari/537.36`,
    'Chrome on Android',
  ],
  [
    `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT} Safari/604.1`,
    'Safari on iPhone',
  ],
  [
    `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Chrome/140.0 Safari/537.36`,
    'Chrome on macOS',
  ],
  ['curl/8.5.0', 'curl'],
  ['<script>', 'Unknown device'],
])('names the device of %s', (userAgent, device) => expect(deviceOf(userAgent)).toBe(device));

it.each([
  ['MENTIONED', 'task', 'mentions'],
  ['ASSIGN_PM', 'project', 'assignments'],
  ['UNASSIGN', 'issue', 'assignments'],
  ['UPDATE', 'time_request', 'approvals'],
  ['REJECTED', 'payment_request', 'approvals'],
  ['UPDATE', 'deliverable', 'approvals'],
  ['COMMENT', 'goal', 'comments'],
  ['MOVE', 'task', 'changes'],
])('counts %s of a %s among %s', (action, entity_type, topic) =>
  expect(mailTopicOf({ action, entity_type })).toBe(topic),
);
