import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Generated } from '../../platform/database/tables';

@Entity('project_members')
export class ProjectMemberEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
}

@Entity('project_roles')
export class ProjectRoleEntity {
  @PrimaryColumn('uuid') id!: Generated<string>;
  @Column('text') name!: string;
}

@Entity('project_member_roles')
export class ProjectMemberRoleEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('uuid') role_id!: string;
}

@Entity('project_stakeholders')
export class ProjectStakeholderEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('text') email!: string;
}

@Entity('project_teams')
export class ProjectTeamEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('uuid') team_id!: string;
}
