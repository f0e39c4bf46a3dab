import '@fontsource-variable/inter';
import '@/ui/styles/tokens.css';
import '@/ui/styles/base.css';
import '@/ui/styles/checks.css';
import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { boardInAddress, startEarlyReads } from '@/lib/api/early-reads';
import { loadLanguage, startLanguage } from '@/lib/locale';
import { readStored, TOKEN_KEY } from '@/lib/storage';

const token = readStored(TOKEN_KEY);
if (token) startEarlyReads(token, startLanguage());

async function start(): Promise<void> {
  // Modules translate their labels as they load, so the language comes first.
  await loadLanguage();
  // The app would ask for each of these only once the one before had run.
  const ahead = [
    token ? import('@/app/SignedIn') : import('@/features/auth/SignInPage'),
    ...(token && boardInAddress() ? [import('@/features/project-page/ProjectPage')] : []),
  ];
  const app = import('@/app/start');
  // A browser loads its time zones at their first use, which is slow enough to do while waiting.
  setTimeout(() => dayIn(DEFAULT_TIME_ZONE, new Date()));
  const [{ render }] = await Promise.all([app, Promise.allSettled(ahead)]);
  await render();
}

void start();
