<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotcart</groupId>
    <artifactId>hotcart-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotcart-agility</artifactId>
  <description>The dash, the wall jump and the ledge grab, for any side-view movement provider</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-physics-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-arcade</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-momentum</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-basics-family</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
