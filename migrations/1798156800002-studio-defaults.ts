import { ForwardMigration } from './forward-migration';

export class StudioDefaults1798156800002 extends ForwardMigration {
  protected readonly statements = `
    INSERT INTO studio (name, time_zone) VALUES ('Weekline', 'Asia/Ho_Chi_Minh');

    INSERT INTO roles (name, code) VALUES
      ('Project Manager', 'PM'),
      ('Project Coordinator', 'PROJECT_COORDINATOR'),
      ('Tech lead', 'TECH_LEAD'),
      ('Product Manager', 'PRODUCT_MANAGER'),
      ('Engineering Manager', 'ENGINEERING_MANAGER'),
      ('BD Manager', 'BD_MANAGER'),
      ('Growth Executive', 'GROWTH_EXECUTIVE'),
      ('Growth Manager', 'GROWTH_MANAGER'),
      ('Manager', 'MANAGER'),
      ('Engineer', 'ENGINEER'),
      ('Backend Engineer', 'BACKEND_ENGINEER'),
      ('Mobile Engineer', 'MOBILE_ENGINEER'),
      ('Fullstack Engineer', 'FULLSTACK_ENGINEER'),
      ('DevOps Engineer', 'DEVOPS_ENGINEER'),
      ('Frontend Engineer', 'FRONTEND_ENGINEER'),
      ('Quality Control', 'QC'),
      ('Business Development', 'BD'),
      ('CEO', 'CEO'),
      ('COO', 'COO'),
      ('HR Generalist & Admin', 'HR'),
      ('Accountant', 'ACCOUNTANT'),
      ('Designer', 'DESIGNER'),
      ('Designer Lead', 'DESIGNER_LEAD'),
      ('Marketing Executive', 'MARKETING_EXECUTIVE'),
      ('Marketing Manager', 'MARKETING_MANAGER'),
      ('Marketplace Lead', 'MARKETPLACE_LEAD'),
      ('Marketing', 'MARKETING');

    INSERT INTO teams (name) VALUES
      ('Developer'),
      ('Designer'),
      ('Product'),
      ('Quality Control'),
      ('Management'),
      ('Business Development'),
      ('Outsourcing'),
      ('Growth'),
      ('Operation HR');

    INSERT INTO tribes (name, slug, tier) VALUES
      ('Venture Builder', 'venture-builder-products', '40TIER_1'),
      ('Growth Hack', 'growth-hack', '30TIER_2'),
      ('Agency Projects', 'agency-projects', '20TIER_3');
  `;
}
