import { ForwardMigration } from './forward-migration';

export class TokenInvitations1798156800023 extends ForwardMigration {
  protected readonly statements = `
    -- The API token that was shown this link. No foreign key: the link outlives a revoked token.
    ALTER TABLE one_time_links ADD api_token_id uuid;

    -- The password was chosen with such a link, and has not been reset since.
    ALTER TABLE members ADD joined_by_token_link boolean NOT NULL DEFAULT false;
  `;
}
