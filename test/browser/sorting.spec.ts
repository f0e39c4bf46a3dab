import { dataOf } from '../support/caller';
import { addProject } from '../support/factories';
import { expect, test } from './support/fixtures';
import { button, expectWellMade } from './support/screen';

const header = (page, name) => page.getByRole('columnheader', { name, exact: true });
const names = (page) => page.locator('tbody .title-cell-name');

test('a header sorts all pages of the projects, by mouse and by keyboard', async ({
  cast,
  open,
}) => {
  const all = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Sortable ${letter}`);
  for (const name of all) await addProject(cast.lead, { name });
  const page = await open(cast.lead, '/project-management?q=Sortable&page=2');
  await expect(header(page, 'Priority')).toHaveAttribute('aria-sort', 'descending');
  await expect(header(page, 'Health')).not.toHaveAttribute('aria-sort');

  await header(page, 'Project').click();
  await expect(header(page, 'Project')).toHaveAttribute('aria-sort', 'ascending');
  await expect(header(page, 'Priority')).toHaveAttribute('aria-sort', 'none');
  await expect(names(page).first()).toHaveText(all[0]);

  await page.keyboard.press('Enter');
  await expect(names(page).first()).toHaveText(all.at(-1));
  await page.reload();
  await expect(header(page, 'Project')).toHaveAttribute('aria-sort', 'descending');
  await expect(button(page, 'Sort: Name, Z to A')).toBeVisible();
  await expectWellMade(page);
});

test('a table that holds all its rows sorts names as people read them', async ({ cast, open }) => {
  const sorted = ['Sortable 2', 'Sortable 10', 'Sortable Ánh', 'Sortable bảo', 'Sortable Chi'];
  for (const name of sorted) await dataOf(cast.admin.post('/v1/teams', { name }));
  const page = await open(cast.admin, '/system-settings/teams?q=Sortable&sort=mistyped');

  await header(page, 'Name').press('Space');
  await expect(names(page)).toHaveText(sorted);
  await header(page, 'Name').click();
  await expect(header(page, 'Name')).toHaveAttribute('aria-sort', 'descending');
  await expect(names(page)).toHaveText(sorted.toReversed());
});
