import { expectConvergence } from './converge';
import { PEOPLE_STORIES } from './people-stories';
import { PLANNING_STORIES } from './planning-stories';
import { TEAMWORK_STORIES } from './teamwork-stories';

const STORIES = { ...PEOPLE_STORIES, ...PLANNING_STORIES, ...TEAMWORK_STORIES };

const studio = expectConvergence(STORIES);

it('covers every route that writes', () => {
  // Before set-up there is nobody to be signed in.
  const writing = studio
    .routes()
    .filter((route) => !route.startsWith('GET') && route !== 'POST /v1/auth/set-up');
  const covered = new Set(Object.values(STORIES).flatMap((story) => story.map(([route]) => route)));
  expect([...covered].sort()).toEqual(writing.sort());
});
