import { dataOf } from '../support/caller';
import {
  addGoal,
  addStaffedProject,
  addTask,
  editProject,
  numbered,
  paragraphs,
  TASKS,
} from '../support/factories';
import { download, PDF, upload, withImage } from '../support/files';
import { useStudio } from '../support/studio';
import {
  addBlocker,
  addBug,
  addComment,
  addTeam,
  BUGS,
  commentFields,
  COMMENTS,
  commentsOn,
  edit,
  idsOf,
  like,
  LIKES,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const contentsOf = (comments) => comments.map(({ content }) => content);
const countsOf = (by, entity_type) =>
  dataOf(by.get(`${COMMENTS}/counts`, { project_id: project.id, entity_type }));

it('takes comments on tasks, bugs, goals and projects, from whoever is signed in', async () => {
  for (const record of [await addTask(lead, goal), await addBug(lead, project), goal, project]) {
    await addComment(member, record, { sender_id: lead.id });
    expect(await commentsOn(lead, record)).toMatchObject([{ sender: { id: member.id } }]);
  }
});

it("refuses a type that is not the record's, and a closed project", async () => {
  await client
    .post(COMMENTS, commentFields(await addBug(lead, project), { entity_type: 'TASK' }))
    .expect(400);
  await editProject(lead, project, { status: 'CLOSE' });
  await lead.post(COMMENTS, commentFields(goal)).expect(409);
});

it('needs content or attachments, and takes at most five of those', async () => {
  const files = await Promise.all(numbered(6).map((name) => upload(member, PDF, name)));
  const post = (fields) => member.post(COMMENTS, commentFields(goal, { content: ' ', ...fields }));
  expect(await refusalOf(post({}))).toBe('Content is required');
  expect(await refusalOf(post({ attachments: files }))).toBe('Maximum 5 attachments per comment');
  expect(await refusalOf(post({ attachments: [{ ...files[0], type: 'IMAGE' }] }))).toMatch(
    /Only support PNG/,
  );
  expect((await dataOf(post({ attachments: files.slice(1) }))).attachments).toEqual(files.slice(1));
});

it('pages by fifteen, latest or oldest first', async () => {
  const texts = numbered(17, 'Comment');
  for (const content of texts) await addComment(lead, goal, { content });
  const { body } = await lead.get(COMMENTS, { entity_id: goal.id });
  expect([body.total, contentsOf(body.data)]).toEqual([17, texts.slice(2).reverse()]);
  const rest = await commentsOn(lead, goal, {
    sort_by: 'created_at',
    sort_name: 'ASC',
    offset: 15,
  });
  expect(contentsOf(rest)).toEqual(texts.slice(15));
});

it('quotes the parent in a reply, which stays when the parent is deleted', async () => {
  const file = await upload(lead);
  const parent = await addComment(lead, goal, { content: 'Question', attachments: [file] });
  const replying = { parent_comment_id: parent.id };
  const reply = await addComment(client, goal, replying);
  expect(reply.parent_comment).toMatchObject({ content: 'Question', sender: { id: lead.id } });
  await lead.post(COMMENTS, commentFields(project, replying)).expect(400);

  await remove(lead, COMMENTS, parent);
  expect(await commentsOn(lead, goal)).toMatchObject([
    { id: reply.id, parent_comment: { is_deleted: true, content: '', sender: null } },
  ]);
  await lead.post(COMMENTS, commentFields(goal, replying)).expect(400);
  await download(client, file).expect(404);
});

it('counts one like for each person', async () => {
  const comment = await addComment(lead, goal);
  const [first, second] = await Promise.all([like(client, comment), like(client, comment)]);
  expect(second).toEqual(first);
  await like(member, comment);
  expect((await commentsOn(lead, goal))[0].like_count).toBe(2);
  await remove(client, LIKES, first);
  expect(await commentsOn(lead, goal)).toMatchObject([
    { like_count: 1, reactions: [{ member: { id: member.id } }] },
  ]);
});

it('edits a comment, but not over a newer edit, nor who may read it', async () => {
  const file = await upload(lead);
  const comment = await addComment(lead, goal, { attachments: [file] });
  const path = `${COMMENTS}/${comment.id}`;
  expect(await edit(lead, COMMENTS, comment, { content: comment.content })).toEqual(comment);
  expect(await edit(lead, COMMENTS, comment, { content: 'New' })).toMatchObject({
    edited_at: expect.any(String),
    attachments: [file],
  });
  await lead.put(path, { content: 'Newer', expected: { content: comment.content } }).expect(409);
  await lead.put(path, { is_internal: true }).expect(400);
  await lead.put(path, { content: '', attachments: [] }).expect(400);
});

it("mentions the project's people, and spells them as names for a Client", async () => {
  const content = `@${member.member.email} and @${studio.admin.member.email}`;
  const comment = await addComment(lead, goal, {
    content,
    mentioned_member_ids: [studio.admin.id],
  });
  const asNames = `@Member and @${studio.admin.member.name}`;
  expect(idsOf(comment.mentioned_members)).toEqual([member.id]);
  expect(await commentsOn(client, goal)).toMatchObject([
    { content: asNames, mentioned_members: [{ email: null }] },
  ]);
  const reply = await addComment(client, goal, { parent_comment_id: comment.id });
  expect(reply.parent_comment.content).toBe(asNames);
  expect(JSON.stringify(await commentsOn(client, goal))).not.toContain(studio.admin.member.email);
  expect((await edit(lead, COMMENTS, comment, { content: 'Nobody' })).mentioned_members).toEqual(
    [],
  );
});

it('does not tell a Client whose address they have written', async () => {
  const content = `@${studio.admin.member.email}`;
  expect((await addComment(client, goal, { content })).content).toBe(content);
});

it('keeps the mentions when only the attachments change', async () => {
  const comment = await addComment(lead, goal, { mentioned_member_ids: [member.id] });
  const edited = await edit(lead, COMMENTS, comment, { attachments: [await upload(lead)] });
  expect(idsOf(edited.mentioned_members)).toEqual([member.id]);
});

it('takes null for what is optional', async () => {
  const nothing = { attachments: null, is_internal: null, mentioned_member_ids: null };
  const comment = await addComment(lead, goal, nothing);
  expect(comment).toMatchObject({ attachments: [], is_internal: false, mentioned_members: [] });
  expect(await edit(lead, COMMENTS, comment, nothing)).toEqual(comment);
});

it("keeps a mention through a Client's edit, who sees only the name", async () => {
  const comment = await addComment(client, goal, {
    content: '@Member',
    mentioned_member_ids: [member.id],
  });
  const edited = await edit(client, COMMENTS, comment, { content: '@Member, please' });
  expect(idsOf(edited.mentioned_members)).toEqual([member.id]);
});

it('keeps internal comments, and replies to them, from a Client', async () => {
  const comment = await addComment(lead, goal, {
    is_internal: true,
    content: `@${client.member.email}`,
  });
  const replying = { parent_comment_id: comment.id, is_internal: false };
  expect(comment.mentioned_members).toEqual([]);
  expect((await addComment(freelancer, goal, replying)).is_internal).toBe(true);
  await client.post(COMMENTS, commentFields(goal, replying)).expect(400);
  await client.post(COMMENTS, commentFields(goal, { is_internal: true })).expect(403);
  expect(await commentsOn(client, goal)).toEqual([]);
  expect(await countsOf(client, 'GOAL')).toEqual([]);
  expect(await countsOf(freelancer, 'GOAL')).toEqual([{ id: goal.id, total: 2 }]);
});

it('hides the comments of a deleted record, with their count and files', async () => {
  const [task, file] = [await addTask(lead, goal), await upload(lead)];
  const comment = await addComment(lead, task, { attachments: [file] });
  await remove(lead, TASKS, task);
  await lead.get(COMMENTS, { entity_id: task.id }).expect(404);
  await lead.put(`${COMMENTS}/${comment.id}`, { content: 'Late' }).expect(404);
  await download(member, file).expect(404);
  expect(await countsOf(lead, 'TASK')).toEqual([]);
});

describe('stored markup', () => {
  const MARKUP = '<img src=x onerror=alert(1)>';

  it('stays plain text in names and comments, and is dropped from descriptions', async () => {
    expect((await addComment(client, goal, { content: MARKUP })).content).toBe(MARKUP);
    const description = paragraphs(`Hi${MARKUP}<a href="javascript:alert(1)">there</a>`);
    expect(await addBug(client, project, { title: MARKUP, description })).toMatchObject({
      title: MARKUP,
      description: paragraphs('Hithere'),
    });
    expect((await addBlocker(lead, project, { description })).description).toBe(
      paragraphs('Hithere'),
    );
  });

  it('is refused wherever an address is expected', async () => {
    const bug = await addBug(lead, project);
    for (const url of [
      'javascript:alert(1)',
      ' JaVaScRiPt://example.com/%0aalert(1)',
      'data:text/html,a',
      '//example.com',
    ]) {
      for (const fields of [
        { record_link: url },
        { image_links: [url] },
        { video_links: [url] },
        { description: withImage({ url }) },
      ]) {
        await lead.put(`${BUGS}/${bug.id}`, fields).expect(400);
      }
      await lead.post(COMMENTS, commentFields(goal, { attachments: [{ url }] })).expect(400);
      await lead.put(`/v1/members/${lead.id}`, { avatar: url }).expect(400);
      await lead.put(`/v1/projects/${project.id}`, { logo: url }).expect(400);
    }
  });
});
