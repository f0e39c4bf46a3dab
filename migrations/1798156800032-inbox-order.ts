import { ForwardMigration } from './forward-migration';

export class InboxOrder1798156800032 extends ForwardMigration {
  protected readonly statements = `
    -- The inbox's whole order, so that its first page is read without sorting.
    DROP INDEX notifications_member_id_created_at_idx;
    CREATE INDEX ON notifications (member_id, created_at, id);
  `;
}
