import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Migrations only go forward. The way back is a backup, which cannot lose a dropped column. */
export abstract class ForwardMigration implements MigrationInterface {
  protected abstract readonly statements: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.statements);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations cannot be reverted. Restore a backup instead.'));
  }
}
