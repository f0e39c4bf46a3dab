import { createApi } from '../../server/api/create-api';
import { Config } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { describeSignIns, samplePasswordIn } from '../sample/people';
import { seedSampleStudio } from '../sample/seed';

export async function sample(): Promise<void> {
  const config = new Config({ ...process.env, LOG_LEVEL: 'error' });
  const password = samplePasswordIn(process.env);
  await migrate(config.databaseUrl);

  const app = await createApi(config);
  await app.init();
  try {
    await seedSampleStudio(app, password);
  } finally {
    await app.close();
  }
  if (!process.send) console.log(describeSignIns(password));
  process.exit(0);
}
