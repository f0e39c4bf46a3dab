import { ForwardMigration } from './forward-migration';

export class TokenInvitations1798156800023 extends ForwardMigration {
  protected readonly statements = `
    -- The API token that was shown this link. Whatever ends a token deletes it, except its expiry.
    ALTER TABLE one_time_links ADD api_token_id uuid REFERENCES api_tokens ON DELETE CASCADE;
    CREATE INDEX ON one_time_links (api_token_id) WHERE api_token_id IS NOT NULL;

    -- The password was chosen with such a link, and has not been reset since.
    ALTER TABLE members ADD joined_by_token_link boolean NOT NULL DEFAULT false;

    -- Any earlier invitation may have been shown to a token, unless its mail has yet to go out.
    ALTER TABLE one_time_links ADD has_unknown_origin boolean NOT NULL DEFAULT false;
    UPDATE one_time_links l SET has_unknown_origin = true
    WHERE purpose = 'INVITATION' AND NOT EXISTS (SELECT FROM mails WHERE link_id = l.id);

    -- A promotion ends such a link, and these members have had theirs already.
    DELETE FROM one_time_links WHERE has_unknown_origin AND member_id IN (
      SELECT id FROM members WHERE is_admin
      UNION
      SELECT member_id FROM member_roles JOIN roles ON roles.id = role_id
      WHERE code IN ('CEO', 'COO', 'HR', 'ACCOUNTANT'));
  `;
}
