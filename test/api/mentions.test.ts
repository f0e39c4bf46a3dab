import { dataOf } from '../support/caller';
import { addGoal, addPerson, addStaffedProject, editProject } from '../support/factories';
import { MEMBERS } from '../support/requests';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addComment, addTeam, COMMENTS, commentsOn, edit, idsOf } from '../support/work';

const studio = useStudio();
let team, lead, client, project, goal;
beforeAll(async () => ({ lead, client } = team = await addTeam(studio.admin)));
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

async function addToProject(fields) {
  const person = await addPerson(studio.admin, fields);
  project = await editProject(lead, project, { member_ids: [...project.member_ids, person.id] });
  return person;
}
const mentionedBy = async (content, fields = {}, by = lead) =>
  idsOf((await addComment(by, goal, { content, ...fields })).mentioned_members);
const contentsFor = async (by) => (await commentsOn(by, goal)).map(({ content }) => content);

it('takes a full name with or without its accents, and stores it as typed', async () => {
  const minh = await addToProject({ name: 'Nguyễn Văn Minh' });
  expect(await mentionedBy('@nguyen van minh?', {}, client)).toEqual([minh.id]);
  expect(await contentsFor(lead)).toEqual(['@nguyen van minh?']);

  const comment = await addComment(lead, goal, { content: 'Soon' });
  await edit(lead, COMMENTS, comment, { content: '**Now**, @Nguyễn Văn Minh: `a_b`' });
  await studio.addWorker();
  await until(async () =>
    expect(await dataOf(minh.get('/v1/notifications'))).toContainEqual(
      expect.objectContaining({ action: 'MENTIONED', excerpt: 'Now, @Nguyễn Văn Minh: a_b' }),
    ),
  );
});

it('guesses no namesake, keeps the one who was picked, and lets an edit pick the other', async () => {
  const [one, other] = [
    await addToProject({ name: 'Lê An' }),
    await addToProject({ name: 'Lê An' }),
  ];
  expect(await mentionedBy('@Lê An')).toEqual([]);
  const comment = await addComment(client, goal, {
    content: '@Lê An',
    mentioned_member_ids: [one.id],
  });
  const mentionedAfter = async (fields) =>
    idsOf((await edit(client, COMMENTS, comment, fields)).mentioned_members);
  expect(await mentionedAfter({ content: '@Lê An!' })).toEqual([one.id]);
  expect(await mentionedAfter({ content: '@Lê An?', mentioned_member_ids: [other.id] })).toEqual([
    other.id,
  ]);
});

it('mentions nobody in code, and shows a Client no address there or anywhere else', async () => {
  const at = `@${team.member.member.email}`;
  const code = (mention) => `\`${mention}\` cc/${mention}\n\`\`\`\n${mention}\n\`\`\``;
  expect(await mentionedBy(code(at))).toEqual([]);
  expect(await mentionedBy(`_${at}_`)).toEqual([team.member.id]);
  expect(await contentsFor(client)).toEqual(['_@Member_', code('@Member')]);
  expect(await contentsFor(lead)).toEqual([`_${at}_`, code(at)]);
});

it('keeps a mention with its member when the address changes, and when another takes it', async () => {
  const hoa = await addToProject({ name: 'Hoa', email: 'qa@test.example' });
  const outsider = await addPerson(studio.admin, { name: 'Outsider', email: 'out@test.example' });
  const content = 'Tapir @qa@test.example, @out@test.example';
  const comment = await addComment(lead, goal, { content });
  await edit(studio.admin, MEMBERS, hoa, { email: 'hoa@test.example' });
  await edit(studio.admin, MEMBERS, outsider, { email: 'gone@test.example' });
  const successor = await addToProject({ name: 'Successor', email: 'qa@test.example' });

  const asNames = 'Tapir @Hoa, @Outsider';
  const [present] = await contentsFor(team.freelancer);
  expect(present).toBe('Tapir @hoa@test.example, @out@test.example');
  expect(await contentsFor(client)).toEqual([asNames]);
  expect(await dataOf(client.get('/v1/search', { q: 'tapir' }))).toMatchObject([
    { title: asNames },
  ]);
  expect(await studio.sql('SELECT content FROM comments WHERE id = $1', [comment.id])).toEqual([
    { content },
  ]);
  const reply = await addComment(lead, goal, {
    content: '@qa@test.example',
    parent_comment_id: comment.id,
  });
  expect(reply).toMatchObject({
    mentioned_members: [{ id: successor.id }],
    parent_comment: { content: asNames },
  });

  const edited = await edit(lead, COMMENTS, comment, {
    content: `${present}!`,
    expected: { content: present },
  });
  expect(idsOf(edited.mentioned_members)).toEqual([hoa.id]);
  expect(await contentsFor(client)).toEqual(['@Successor', `${asNames}!`]);
});

it('keeps a mention that was picked before the address changed and sent after', async () => {
  const person = await addToProject({ name: 'Tú', email: 'early@test.example' });
  await edit(studio.admin, MEMBERS, person, { email: 'late@test.example' });
  await mentionedBy('@early@test.example', { mentioned_member_ids: [person.id] });
  expect(await contentsFor(lead)).toEqual(['@late@test.example']);
  expect(await contentsFor(client)).toEqual(['@Tú']);
  await mentionedBy('@early@test.example', {}, client);
  expect((await contentsFor(client))[0]).toBe('@early@test.example');
});

it('shows a Client no address whatever follows it, in a thread, a quote, the bell or search', async () => {
  const kim = await addToProject({ name: 'Kim', email: 'kim@lab.example' });
  await addPerson(studio.admin, { name: 'Longer', email: 'kim@lab.example.vn' });
  const textWith = (at, longer) =>
    `Ibex @Client ${at}さん、確認を ${at}.Please ${at}-look ${at}s ${longer}`;
  const content = textWith('@kim@lab.example', '@kim@lab.example.vn');
  const comment = await addComment(lead, goal, { content });
  expect(idsOf(comment.mentioned_members).sort()).toEqual([kim.id, client.id].sort());

  const asNames = textWith('@Kim', '@Longer');
  expect(await contentsFor(client)).toEqual([asNames]);
  const reply = await addComment(client, goal, { parent_comment_id: comment.id });
  expect(reply.parent_comment.content).toBe(asNames);
  const found = (q) => dataOf(client.get('/v1/search', { q, kinds: 'comment' }));
  expect(await found('ibex 確認')).toMatchObject([{ title: asNames }]);
  expect([await found('ibex kim'), await found('ibex lab')]).toEqual([[], []]);
  await studio.addWorker();
  await until(async () =>
    expect(await dataOf(client.get('/v1/notifications'))).toContainEqual(
      expect.objectContaining({ excerpt: asNames }),
    ),
  );

  await edit(studio.admin, MEMBERS, kim, { email: 'kim@new.example' });
  expect((await contentsFor(lead))[1]).toBe(content.replace('lab.exampleさ', 'new.exampleさ'));
});

it('shows a Client no address that was typed in capitals, in any script', async () => {
  await addPerson(studio.admin, { name: 'Đức', email: 'đức@lab.example' });
  await mentionedBy('@ĐỨC@LAB.example');
  expect(await contentsFor(client)).toEqual(['@Đức']);
});

it("does not take an outsider's name for the shorter one of a colleague", async () => {
  const bao = await addToProject({ name: 'Bảo' });
  for (const name of ['Bảo Anh', 'Bảo']) await addPerson(studio.admin, { name });
  expect(await mentionedBy('@Bảo Anh please look')).toEqual([]);
  expect(await mentionedBy('@Bảo Please look')).toEqual([bao.id]);
  // Or a Client could learn who works at the studio.
  expect(await mentionedBy('@Bảo Anh please look', {}, client)).toEqual([bao.id]);
});

it('keeps a mention by name with its member when they are renamed, also through an edit', async () => {
  const [thu, longer] = [
    await addToProject({ name: 'Thu Lê' }),
    await addToProject({ name: 'Thu Lê Na' }),
  ];
  const comment = await addComment(client, goal, { content: '@thu le, @Thu Lê Na' });
  await edit(studio.admin, MEMBERS, thu, { name: 'Thu Trần' });
  const content = '@Thu Trần, @Thu Lê Na';
  expect([await contentsFor(lead), await contentsFor(client)]).toEqual([[content], [content]]);

  const edited = await edit(client, COMMENTS, comment, { content: `${content}!` });
  expect(idsOf(edited.mentioned_members).sort()).toEqual([thu.id, longer.id].sort());
  await edit(studio.admin, MEMBERS, thu, { name: 'Thu Vũ' });
  expect(await contentsFor(client)).toEqual(['@Thu Vũ, @Thu Lê Na!']);
});

it('keeps the mentions of two members who swap addresses', async () => {
  const one = await addToProject({ name: 'One', email: 'a@swap.example' });
  const two = await addToProject({ name: 'Two', email: 'b@swap.example' });
  await mentionedBy('@a@swap.example asks @b@swap.example');
  await edit(studio.admin, MEMBERS, one, { email: 'spare@swap.example' });
  await edit(studio.admin, MEMBERS, two, { email: 'a@swap.example' });
  await edit(studio.admin, MEMBERS, one, { email: 'b@swap.example' });
  expect(await contentsFor(lead)).toEqual(['@b@swap.example asks @a@swap.example']);
  expect(await contentsFor(client)).toEqual(['@One asks @Two']);
});
