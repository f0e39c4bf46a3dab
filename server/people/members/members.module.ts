import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EmploymentPeriodEntity } from '../employment/employment-period.entity';
import { ParkingEnrolmentEntity } from '../employment/parking-enrolment.entity';
import { LinksModule } from '../links/links.module';
import { FormerAddressEntity } from './former-address.entity';
import { MemberEntity } from './member.entity';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      MemberEntity,
      FormerAddressEntity,
      EmploymentPeriodEntity,
      ParkingEnrolmentEntity,
    ]),
    LinksModule,
  ],
  providers: [MembersReader, MembersService],
  exports: [MembersReader, MembersService],
})
export class MembersModule {}
