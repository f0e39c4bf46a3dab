import '@fontsource-variable/inter';
import '@/ui/styles/tokens.css';
import '@/ui/styles/base.css';
import '@/ui/styles/checks.css';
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
    token && boardInAddress() && import('@/features/project-page/ProjectPage'),
  ];
  const [{ render }] = await Promise.all([import('@/app/start'), Promise.allSettled(ahead)]);
  await render();
}

void start();
