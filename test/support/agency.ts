import { addProject } from './factories';
import { useOffice } from './office';

const EMPTY_BOOKS = `
  DELETE FROM time_entries; DELETE FROM timesheets; DELETE FROM timers; DELETE FROM project_expenses;
  DELETE FROM stated_credits; DELETE FROM billing_terms; DELETE FROM statements; DELETE FROM cost_rates;
  DELETE FROM allocations; UPDATE members SET status = 'Active';
  UPDATE projects SET deleted_at = now(), deletion_id = id`;

/** An office whose tests each start on Monday 2 March 2026 with one project, Shop, that tracks time and has no hours. */
export function useAgency() {
  const office = useOffice({
    lead: { name: 'Lan', level: 'Lead' },
    client: { name: 'Cleo', permissions: ['Client'] },
    admin: { name: 'Adam', permissions: ['Member', 'Admin'] },
  });
  const { studio, people } = office;
  const addShop = (fields = {}) =>
    addProject(people.lead, {
      name: 'Shop',
      start_date: '2026-01-05',
      tracks_time: true,
      member_ids: [people.member.id, people.colleague.id],
      freelancer_ids: [people.freelancer.id],
      stakeholder_emails: [people.client.member.email],
      ...fields,
    });
  const stage = { project: undefined };
  beforeEach(async () => {
    stage.project = await addShop();
  });
  // Before the office's own reset, which deletes the payment requests that expenses point to.
  afterEach(() => studio.sql(EMPTY_BOOKS));
  return { ...office, stage, addShop };
}

/** The status and the code of a refusal. */
export async function refusal(call) {
  const { status, body } = await call;
  return `${status} ${body.code}`;
}
