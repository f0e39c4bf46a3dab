import { sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import type { ApiToken } from './api-tokens.dto';

export const TOKEN_COLUMNS = sql`id, name, created_at, last_used_at, expires_at`;

export interface TokenRow extends Named {
  created_at: Date;
  last_used_at: Date | null;
  expires_at: Date | null;
}

export const presentToken = (row: TokenRow): ApiToken => ({
  ...row,
  created_at: row.created_at.toISOString(),
  last_used_at: row.last_used_at?.toISOString() ?? null,
  expires_at: row.expires_at?.toISOString() ?? null,
});
