package dev.hotcart.desktop.picture;

import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Format;
import com.jme3.scene.VertexBuffer.Usage;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;

/** The one dynamic mesh: a drawing's quads in painting order, uploaded once and drawn in ranges. */
final class QuadMesh {
    /** Two triangles, as corners of a quad. */
    private static final int[] CORNERS = {0, 1, 2, 0, 2, 3};

    private final GLRenderer renderer;
    private final VertexBuffer vertices = new VertexBuffer(VertexBuffer.Type.InterleavedData);
    private final VertexBuffer indices = new VertexBuffer(VertexBuffer.Type.Index);
    private final VertexBuffer[] attributes = {
        attribute(VertexBuffer.Type.Position, 2, Format.Float, 0),
        attribute(VertexBuffer.Type.TexCoord, 4, Format.UnsignedShort, 8),
        attribute(VertexBuffer.Type.Color, 4, Format.UnsignedByte, 16)
    };
    private IntBuffer staging = BufferUtils.createIntBuffer(0);

    QuadMesh(GLRenderer renderer) {
        this.renderer = renderer;
        vertices.setupData(Usage.Stream, 1, Format.UnsignedInt, staging);
        indices.setupData(Usage.Static, 3, Format.UnsignedInt, staging);
    }

    private static VertexBuffer attribute(VertexBuffer.Type type, int components, Format format, int offsetBytes) {
        VertexBuffer attribute = new VertexBuffer(type);
        attribute.setupData(Usage.Stream, components, format, ByteBuffer.allocate(0));
        attribute.setNormalized(type == VertexBuffer.Type.Color);
        attribute.setStride(Quads.VERTEX_INTS * Integer.BYTES);
        attribute.setOffset(offsetBytes);
        return attribute;
    }

    /** Uploads at least one quad. */
    void upload(Quads quads, int[] order) {
        if (staging.capacity() < quads.count() * Quads.QUAD_INTS) {
            grow(quads.vertices().length / Quads.QUAD_INTS);
        }
        staging.clear();
        Runs runs = quads.runs();
        for (int i = 0; i < runs.count; i++) {
            int run = order[i];
            staging.put(quads.vertices(), runs.firstQuad[run] * Quads.QUAD_INTS, quads.length(run) * Quads.QUAD_INTS);
        }
        vertices.updateData(staging.flip());
        renderer.updateBufferData(vertices);
    }

    /** Feeds the vertices to the program that is bound. */
    void feed() {
        for (VertexBuffer attribute : attributes) {
            renderer.setVertexAttrib(attribute, vertices);
        }
        renderer.clearVertexAttribs();
    }

    private void grow(int capacity) {
        staging = BufferUtils.createIntBuffer(capacity * Quads.QUAD_INTS);
        IntBuffer triangles = BufferUtils.createIntBuffer(capacity * CORNERS.length);
        for (int quad = 0; quad < capacity; quad++) {
            for (int corner : CORNERS) {
                triangles.put(quad * 4 + corner);
            }
        }
        indices.updateData(triangles.flip());
        // This also binds it, and no other index buffer ever takes its place.
        renderer.updateBufferData(indices);
    }

    /** Goes straight to OpenGL, because the engine can only draw the whole of a mesh. */
    void draw(int firstQuad, int quads) {
        long offsetBytes = (long) firstQuad * CORNERS.length * Integer.BYTES;
        GL11.glDrawElements(GL11.GL_TRIANGLES, quads * CORNERS.length, GL11.GL_UNSIGNED_INT, offsetBytes);
    }
}
