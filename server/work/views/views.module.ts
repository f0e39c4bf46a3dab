import { Module } from '@nestjs/common';
import { ViewsService } from './views.service';
import { ViewsReader } from './views.reader';
import { ViewsController } from './views.controller';
import { PinsService } from './pins.service';
import { PinsController } from './pins.controller';
import { ProjectsModule } from '../projects/projects.module';

@Module({
  imports: [ProjectsModule],
  controllers: [ViewsController, PinsController],
  providers: [ViewsReader, ViewsService, PinsService],
  exports: [PinsService],
})
export class ViewsModule {}
