import type { Named } from '../../platform/http/common.dto';
import type { DomainEvent } from '../../platform/unit-of-work/domain-event';
import { accountEvent, endingSessions } from '../auth/auth.events';

export const apiTokenCreated = (member: Named, token: Named): DomainEvent => ({
  ...accountEvent('member.api_token_created', member),
  after: { name: token.name },
});

export const apiTokenRevoked = (member: Named, token: Named): DomainEvent => ({
  ...endingSessions(accountEvent('member.api_token_revoked', member)),
  before: { name: token.name },
});
