import { Relay } from '../../workers/relay/relay';
import { newWebhook, TestDiscord } from './discord';
import { addStaffedProject, PROJECTS } from './factories';
import { useStudio } from './studio';
import { untilEqual } from './until';
import { addTeam, read } from './work';

export const blockerNews = (name = 'Blocker') => `**New blocker** · Project · ${name}`;

/** A studio whose two workers post to a stand-in of its own. Each test starts with no webhook. */
export function useDiscordStudio() {
  const discord = new TestDiscord();
  const team = {};
  let polling;
  // Before the studio's own, so that no poll outlives its worker.
  afterAll(() => clearInterval(polling));
  const studio = useStudio();
  afterAll(() => discord.stop());

  beforeAll(async () => {
    const settings = { DISCORD_URL: (await discord.start()).url, PUBLIC_URL: studio.url };
    const workers = [
      await studio.addWorker(settings),
      await studio.addWorker({ ...settings, WORKER_QUEUES: 'discord' }),
    ];
    // Far more often than they would, which is quicker, and a harder test of their turns.
    polling = setInterval(() => workers.forEach((worker) => worker.get(Relay).poll()), 40);
    Object.assign(team, await addTeam(studio.admin));
  });
  afterEach(() => studio.sql('DELETE FROM discord_webhooks; DELETE FROM discord_waits'));

  async function newChannel(fields = {}, webhook = newWebhook()) {
    const project = await addStaffedProject(team, { discord_channel_info: webhook, ...fields });
    const news = () => discord.linesAt(webhook).filter((line) => line.startsWith('**'));
    return {
      project,
      webhook,
      news,
      requests: () => discord.requestsTo(webhook),
      expectNews: (...lines) => untilEqual(() => [news(), lines]),
      expectFailure: (failure) =>
        untilEqual(async () => [
          (await read(team.lead, PROJECTS, project)).discord_failure,
          failure,
        ]),
    };
  }

  return { studio, discord, team, newChannel };
}
