import type { ScratchServices } from '../cli/local/scratch-services';
import { assertDefined } from '../server/platform/utils/collections';
import { call } from './http';
import { runSql, type Sizes, timeInTurns, type Timing } from './scaling';
import { openSeededStudio } from './seeded-studio';

/** What is typed, by how many of the tasks it matches. */
const SEARCHES = {
  'In every task': 'task',
  'In a tenth': 'checkout',
  'In 2%, unaccented': 'sua loi dang nhap',
  'In 0.5%': 'review invoice',
  'In a tenth, all old': 'task 2',
  'In 0.1%': 'task 512',
  'In 0.1%, Japanese': '登録',
  'In 0.1%, with signs': 'C++',
  'In 0.1%, hyphenated': 'e-mail',
  'In none': 'zeppelin',
  'In none, Russian': 'ошибка',
  'One letter': 'r',
  'A code': 'P0-512',
  'A member': 'member 17',
  'In comments': 'a comment',
};

interface Searchers {
  url: string;
  tokens: Record<'member' | 'freelancer', string>;
}

async function searchersIn(services: ScratchServices, scale: number): Promise<Searchers> {
  const studio = await openSeededStudio(services, { scale });
  const [member, freelancer] = assertDefined(studio.projects[0]).team;
  await runSql(studio, "UPDATE members SET type = 'Freelancer' WHERE id = $1", [freelancer?.id]);
  return {
    url: studio.url,
    tokens: { member: assertDefined(member).token, freelancer: assertDefined(freelancer).token },
  };
}

/** A member sees four projects in five, and a freelancer two projects. */
export async function measureSearch(services: Sizes<ScratchServices>): Promise<Timing[]> {
  const studios = {
    small: await searchersIn(services.small, 1),
    large: await searchersIn(services.large, 10),
  };
  const operations = (['member', 'freelancer'] as const).flatMap((role) =>
    Object.entries(SEARCHES).map(([name, typed]) => {
      const search = ({ url, tokens }: Searchers): Promise<unknown> =>
        call('GET', `${url}/v1/search?q=${encodeURIComponent(typed)}`, tokens[role]);
      return [`${name}, ${role}`, search] as const;
    }),
  );
  return timeInTurns(studios, Object.fromEntries(operations), { warmUp: 5, measured: 31 });
}
