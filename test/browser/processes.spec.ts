import { addTask } from '../support/factories';
import { expect, test } from './support/fixtures';
import {
  button,
  card,
  choose,
  drawer,
  expectLane,
  expectToast,
  expectWellMade,
  modal,
} from './support/screen';

test('a lead sets up a process and runs it onto an open board, where a repeat is turned off', async ({
  cast,
  world,
  open,
}) => {
  await addTask(cast.lead, world.goal, {
    name: 'Backups',
    is_repeated: true,
    member_ids: [cast.member.id],
  });
  const member = await open(cast.member, world.board);
  const lead = await open(cast.lead, `${world.board}?t=processes`);
  await button(lead, 'New process').first().click();
  await lead.getByLabel('Process name').fill('Smoke test');
  await lead.getByLabel('Interval').fill('0');
  await button(drawer(lead), 'Create').click();
  await expect(drawer(lead).getByRole('alert')).toHaveText([
    /Interval must be/,
    /needs a participant/,
  ]);

  await lead.getByLabel('Interval').fill('1');
  await button(lead, 'Add participants').click();
  await lead.getByRole('option', { name: 'Member' }).click();
  await lead.keyboard.press('Escape');
  await lead.getByLabel('Working hours of Member').fill('2');
  await expectWellMade(lead);
  await button(drawer(lead), 'Create').click();
  await expectToast(lead, 'Working process has been created successfully');

  await lead.getByRole('link', { name: 'Smoke test' }).click();
  await button(lead, 'Run now').click();
  await expectLane(member, 'To do', ['Backups', 'Smoke test']);
  await expect(drawer(lead).getByRole('link')).toHaveText(['Smoke test', /Member/]);

  await expect(card(member, 'Backups')).toContainText('Weekly');
  await card(member, 'Backups').click();
  await choose(drawer(member), 'Repeat', 'None');
  await expect(modal(member)).toContainText('Do you want to turn off Repeat setting?');
  await button(member, 'Yes, turn off').click();
  await expect(card(member, 'Backups')).not.toContainText('Weekly');
});
